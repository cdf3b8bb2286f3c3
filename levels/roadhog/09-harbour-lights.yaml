game: roadhog
name: Harbour lights
author: Coverdisc
speed: 2
sky: night
map: |
  ................
  ..CC............
  .CCCC.....CC....
  ................
  ..............U.
  ..............U.
  ..............U.
  .............FU.
  .......H....O##O
  ..H...GGG...OOOO
  ..#WWWWWWWWWWOOO
  S.#WWWWWWWWWWWOO
