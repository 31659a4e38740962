"""What every stage shares: the schema, acts, beliefs, events, the state and the bus."""
