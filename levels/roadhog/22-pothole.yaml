game: roadhog
name: Pothole
author: Coverdisc
speed: 2.5
sky: dusk
map: |
  ................
  .P.T.B.....T.H.P
  EEEEEEE...EEEEEE
  EEEEEEE...EEEEEE
  EEEEEEE...EEEEEE
  EEEEEE......EEEE
  EEEEEE.......FEE
  EEEE.......EEEEE
  EEE......EEEEEEE
  EE.....EEEEEEEEE
  E....EEEEEEEEEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: There is little room for spares down here. Choose your route, then fill the corners.
