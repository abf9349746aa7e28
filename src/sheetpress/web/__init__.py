"""The local web page. The browser keeps the characters and events, and sends them with each request."""
