"""The watcher and its server."""
