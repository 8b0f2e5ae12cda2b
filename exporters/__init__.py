"""Maps and counters, drawn once and written in the formats that players use."""
