game: roadhog
name: Skyline
author: Coverdisc
speed: 3.5
sky: night
map: |
  ................
  ................
  ................
  ................
  .......U.......U
  ......HUH......U
  ......GGG......U
  ...U..CCC.....FU
  ...U.........HUU
  ...U.........UUU
  ..HU........HUUU
  S.##...BT...####
