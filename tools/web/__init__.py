"""The web export: `package` builds it, and `boot` is what runs inside."""
