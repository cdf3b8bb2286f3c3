game: roadhog
name: Wishing well
author: Coverdisc
speed: 2
sky: day
map: |
  ................
  .CCC............
  ..CCC........CC.
  ................
  ..........H.....
  ................
  ..............T.
  .........#.#.TET
  ......EEE#.#EEEE
  ....EEEEE#.#EEEE
  ...EEEEOE#.#EOEE
  S..EEEEEE#F#EEEE
