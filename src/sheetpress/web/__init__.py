"""The local web page. The browser keeps the characters and sends them with each request."""
