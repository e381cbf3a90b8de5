"""All that a rule set may use or give. docs/developing/architecture.md shows how to write one."""
