"""How a game describes its zine and its booklet. `printing/zine/` draws them."""
