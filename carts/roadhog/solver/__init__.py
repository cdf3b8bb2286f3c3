"""The computer player, and the verdicts and ratings that come from watching it play."""
