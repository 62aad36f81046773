version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, modernize, nolintlint, revive, unconvert, unparam, usestdlibvars, usetesting, wastedassign]
  settings:
    depguard:
      # Imports run downwards only, and the three jobs never import each other.
      rules:
        below-the-interfaces:
          files: ["!**/cmd/**", "!**/internal/cli/**", "!**/internal/server/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/cli, desc: only the command imports it}
            - {pkg: github.com/proviso/proviso/internal/server, desc: only the command imports it}
        server:
          files: ["**/internal/server/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/cli, desc: only the command imports it}
        deadline:
          files: ["**/deadline/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/label, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/ship, desc: jobs are independent}
        label:
          files: ["**/label/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/deadline, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/ship, desc: jobs are independent}
        ship:
          files: ["**/ship/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/deadline, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/label, desc: jobs are independent}
    revive:
      confidence: 0.8
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
