# Places in a list: 1 is the first, and -1 the last. language/chart.py explains the rules.

Place:
  Ordinal: within(ordinal, 1, 9999)
  # One row may have a plural name: "las segundas", of shoes.
  primeros|primeras: 1
  segundos|segundas: 2
  terceros|terceras: 3
  ultimo|ultima|ultimos|ultimas: -1
  penultimo|penultima: -2
  antepenultimo|antepenultima: -3
  de mas|hasta? arriba: 1
  de mas|hasta? abajo: -1
  del principio: 1
  del final: -1
  Ordinal por|desde el|la? final|cola|abajo: within(-ordinal, -9999, -1)
  numero|num|nro|opcion|resultado|#? Small|Numeral: within(small, 1, 9999)
  /n\.?[º°] ?(?P<whole>\d{1,4})/: numeral(whole)
MaybePosition:
  el|la otro|otra: unclear()
  el|la? de|del en? medio: unclear()
  los|las Small|Numeral Place?: unclear()  # several rows
  el|la|los|las? Place opcion|resultado|Noun?: place
  el|la Noun|opcion Place: place
  MaybePosition de|en la|tu|su lista: maybeposition
