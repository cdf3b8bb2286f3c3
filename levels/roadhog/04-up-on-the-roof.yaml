game: roadhog
name: Up on the roof
author: Coverdisc
speed: 1.5
sky: dusk
map: |
  ................
  ..CC............
  .CCCC...........
  ..............U.
  ..........GGGGU.
  ..........XFX.U.
  ..............U.
  ..............U.
  .............HUH
  .......HHHHH.###
  ...HHHHEEEEETEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: Pieces rest on anything solid. Climb up and take the road across the rooftops.
  - when: {score: 350}
    do:
      - say: The road can enter any side of the finish. Stack pieces on end to reach this one from below.
