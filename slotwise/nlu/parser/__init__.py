"""The shipped parser, which finds a message's clauses and spans, and links them to any schema."""
