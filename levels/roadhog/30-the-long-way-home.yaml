game: roadhog
name: The long way home
author: Coverdisc
speed: 3
sky: dawn
map: |
  ................
  ................
  .M..............
  T#H.............
  #F-X...........7
  CCCC...........|
  ..............#|
  ..............#|
  ..............#|
  ..............#|
  .....EEWW...---J
  S...EEEEEEEEEEEE
script:
  - when: start
    do:
      - say: Home is just overhead, but the only way there is up the far tower.
  - when: {reaches: [15, 4]}
    do:
      - say: A bridge of clouds! Take the road back across the sky.
      - speed: 2.5
      - remove: [3, 4]
      - place: [4, 5, cloud]
      - place: [5, 5, cloud]
      - place: [6, 5, cloud]
      - place: [7, 5, cloud]
      - place: [8, 5, cloud]
      - place: [9, 5, cloud]
      - place: [10, 5, cloud]
      - place: [11, 5, cloud]
      - place: [12, 5, cloud]
      - place: [13, 5, cloud]
      - place: [14, 5, cloud]
