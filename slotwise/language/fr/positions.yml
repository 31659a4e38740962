# Places in a list: 1 is the first, and -1 the last. language/chart.py explains the rules.

Place:
  Ordinal: within(ordinal, 1, 9999)
  premiers|premieres: 1  # of things that come in pairs
  seconds|secondes|deuxiemes: 2
  dernier|derniere|derniers|dernieres: -1
  du|d'en|en haut: 1
  du|d'en|en bas: -1
  avant -? dernier|derniere: -2
  Ordinal en partant de|du la? fin|bas: within(-ordinal, -9999, -1)
  numero|num|no|n°|nº|option|choix|resultat|#? Small|Numeral: within(small, 1, 9999)
  numero|option|choix Doubtful: doubtful
MaybePosition:
  celui|celle -? ci|la: unclear()
  The autre: unclear()
  les? Number premiers|premieres|derniers|dernieres: unclear()
  The|les|celui|celle? tout|toute? Place option|choix|resultat|Noun?: place
  MaybePosition de|dans|sur la|votre|ta liste: maybeposition
