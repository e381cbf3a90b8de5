"""All that a rule set may use or give. docs/developing/rule-sets.md shows how to write one."""
