"""The HTTP and WebSocket server. Worker processes import this package, so this file imports nothing."""
