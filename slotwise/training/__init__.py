"""All training. Serving a trained bot imports nothing from here, and so needs no torch."""
