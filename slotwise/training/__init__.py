"""Training that needs several stages."""
