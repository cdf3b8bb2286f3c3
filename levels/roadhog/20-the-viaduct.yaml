game: roadhog
name: The viaduct
author: Coverdisc
speed: 2.5
sky: day
map: |
  ................
  ..........CCC...
  .CC........CCC..
  CCCC............
  ................
  ................
  ...............F
  ..GG..G..GG..GGE
  ..U...U..U...UEE
  ..U...U..U...UEE
  ..#WWW#WW#WWW#EE
  S.#WWW#WW#WWW#EE
