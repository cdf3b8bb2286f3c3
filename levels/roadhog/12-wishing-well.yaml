game: roadhog
name: Wishing well
author: Coverdisc
speed: 2
sky: dawn
map: |
  ................
  ................
  ..............CC
  ..........GGG...
  ............G...
  ............G...
  ............G.T.
  .........#.#GTET
  ......EEE#.#EEEE
  ....EEEEE#.#EEEE
  ...EEEEEE#.#EEEE
  S..EEEEEE#F#EEEE
