"""The web client in real Chromium. It is a package so that one browser can last just that long."""
