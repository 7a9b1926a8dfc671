extends: "@acme/fluency-config/preset.yaml"
