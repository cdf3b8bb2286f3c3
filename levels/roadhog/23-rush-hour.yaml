game: roadhog
name: Rush hour
author: Coverdisc
speed: 2.5
sky: dusk
map: |
  ................
  ..............CC
  ................
  ...............U
  ...............U
  ..............FU
  .....U.......HUU
  .....U....U..#UU
  ....HU....UH.#UU
  ...H#U..H.U#H#UU
  ..H##UTH#HU###UU
  S.##############
script:
  - when: {pieces: 8}
    do:
      - say: Five o'clock. The offices are emptying.
      - speed: 3.2
  - when: {pieces: 16}
    do:
      - say: Rush hour!
      - speed: 4
  - when: {pieces: 26}
    do:
      - say: The worst is over.
      - speed: 2.5
