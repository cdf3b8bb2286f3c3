"""The server of `coverdisc host`, and the desktop's way of reaching one."""
