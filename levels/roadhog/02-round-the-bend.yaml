game: roadhog
name: Round the bend
author: Coverdisc
speed: 1.5
sky: dawn
map: |
  ................
  ..........CC....
  .........CCCC..A
  ................
  ................
  ................
  ..............P.
  ............P.EP
  ..........HTEEEE
  .......FBEEEEEEE
  .....EEEEEEEEEEE
  S....EEEEEEEEEEE
script:
  - when: start
    do:
      - deal: "---J-J--"
      - say: The finish is up on the bank. Lay three straights, then a curve to turn upwards.
  - when: {reaches: [4, 11]}
    do:
      - say: Rotate this straight so that it stands on end. A piece that does not fit makes a dead end.
  - when: {reaches: [4, 10]}
    do:
      - say: Now rotate the curve until it joins the road below to the bank on the right.
