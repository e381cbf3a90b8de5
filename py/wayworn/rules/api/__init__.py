"""All that a rule set may use or give. docs/architecture.md shows how to write one."""
