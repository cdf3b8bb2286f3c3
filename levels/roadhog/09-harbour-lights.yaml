game: roadhog
name: Harbour lights
author: Coverdisc
speed: 2
sky: night
map: |
  ................
  ..............CC
  ................
  ................
  ...............U
  ..............UU
  ..............UU
  .............FUU
  .......H....H###
  ..H...GGG...####
  ..#WWWWWWWWWW###
  S.#WWWWWWWWWW###
