"""How Lights looks, and which key makes which move."""
