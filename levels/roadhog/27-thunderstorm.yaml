game: roadhog
name: Thunderstorm
author: Coverdisc
speed: 3
sky: night
map: |
  ................
  ................
  .............CC.
  C...........CCCC
  ................
  ...............M
  ..............FE
  .....T.......EEE
  ....EEE......EEE
  ...BEEE...T.OEEE
  ...EEEEEWWEEEEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: There is thunder in the air.
  - when: {pieces: 5}
    do:
      - say: The clouds are closing in. Steer round them!
      - place: [4, 3, cloud]
      - place: [5, 3, cloud]
      - place: [11, 3, cloud]
  - when: {pieces: 11}
    do:
      - say: Right overhead now.
      - place: [8, 4, cloud]
      - place: [9, 4, cloud]
  - when: {pieces: 19}
    do:
      - say: Lightning! It has struck the tree, and here comes the rain.
      - remove: [10, 9]
      - speed: 4
