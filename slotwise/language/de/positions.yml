# Places in a list: 1 is the first, and -1 the last. language/chart.py explains the rules.

Place:
  Ordinal: within(ordinal, 1, 9999)
  /(erstere|erstgenannte|obere|oberste)[mnrs]?/: 1
  /(letzte|letztere|letztgenannte|untere|unterste)[mnrs]?/: -1
  /(vorletzte|zweitletzte)[mnrs]?/: -2
  /(vorvorletzte|drittletzte)[mnrs]?/: -3
  /mittlere[mnrs]?/: unclear()
  ganz? oben: 1
  ganz? unten: -1
  Ordinal von oben|vorn|vorne: within(ordinal, 1, 9999)
  Ordinal von unten|hinten: within(-ordinal, -9999, -1)
  nummer|nr|nr.|option|position|punkt|treffer|vorschlag|#? Small|Numeral: within(small, 1, 9999)
MaybePosition:
  der|die|das|den andere|anderen|da: unclear()
  Place beiden|Small: unclear()  # "die ersten beiden"
  der|die|das|den|dem? Place option|position|treffer|vorschlag|Noun?: place
  MaybePosition in|auf|aus|von der|ihrer|deiner liste: maybeposition
  MaybePosition davon: maybeposition
