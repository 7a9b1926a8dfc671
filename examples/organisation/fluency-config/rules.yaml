name: acme
rules:
  security-policy:
    file: SECURITY.md
    severity: error
  ask-first:
    section: { document: AGENTS.md, heading: Ask first }
