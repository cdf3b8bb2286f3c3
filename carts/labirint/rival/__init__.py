"""The computer player. It hears the announcements and knows its starting cell, no more."""
