"""The web export. `package` gathers the app, `page` wraps it, `site` adds what playing offline
needs, and `boot` is what runs inside."""
