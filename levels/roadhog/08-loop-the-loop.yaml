game: roadhog
name: Loop the loop
author: Coverdisc
speed: 1.5
sky: dusk
map: |
  ................
  ..............A.
  ..........CCC...
  ...........CCCC.
  ................
  ................
  ..............T.
  .....|......THET
  .....|.....BEEEE
  ..r--+.....EEEEE
  .rJEE|EEEEEEEEEE
  SJEEEL-----FEEEE
script:
  - when: start
    do:
      - say: Pieces already on the field score too. A crossroads can be used twice, once each way.
  - when: {pieces: 2}
    do:
      - say: Turn upwards, double back, and come down through the same crossroads into the tunnel.
