version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, modernize, nolintlint, revive, unconvert, unparam, usestdlibvars, usetesting, wastedassign]
  settings:
    depguard:
      # Imports run downwards only, and the three jobs never import each other (docs/architecture.md).
      rules:
        server-and-below:
          files: ["${base-path}/internal/server/**", "${base-path}/internal/report/**", "${base-path}/library/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/cli, desc: it is a layer above}
        reports-and-below:
          files: ["${base-path}/internal/report/**", "${base-path}/library/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/server, desc: it is a layer above}
        library:
          files: ["${base-path}/library/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/report, desc: the library builds on ship alone}
            - {pkg: github.com/proviso/proviso/deadline, desc: the library builds on ship alone}
            - {pkg: github.com/proviso/proviso/label, desc: the library builds on ship alone}
        jobs:
          files: ["${base-path}/deadline/**", "${base-path}/label/**", "${base-path}/ship/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/internal/cli, desc: it is a layer above}
            - {pkg: github.com/proviso/proviso/internal/server, desc: it is a layer above}
            - {pkg: github.com/proviso/proviso/internal/report, desc: it is a layer above}
            - {pkg: github.com/proviso/proviso/library, desc: it is a layer above}
        deadline:
          files: ["${base-path}/deadline/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/label, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/ship, desc: jobs are independent}
        label:
          files: ["${base-path}/label/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/deadline, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/ship, desc: jobs are independent}
        ship:
          files: ["${base-path}/ship/**", "!$test"]
          deny:
            - {pkg: github.com/proviso/proviso/deadline, desc: jobs are independent}
            - {pkg: github.com/proviso/proviso/label, desc: jobs are independent}
        inputs:
          list-mode: lax
          files: ["${base-path}/document/**", "${base-path}/llm/**", "${base-path}/internal/sheet/**", "!$test"]
          allow:
            - github.com/proviso/proviso/document
            - github.com/proviso/proviso/llm
            - github.com/proviso/proviso/internal/text
            - github.com/proviso/proviso/internal/wire
            - github.com/proviso/proviso/lang
            - github.com/proviso/proviso/invalid
          deny:
            - {pkg: github.com/proviso/proviso/, desc: it is a layer above}
        base:
          list-mode: lax
          files: ["${base-path}/internal/text/**", "${base-path}/internal/wire/**", "${base-path}/lang/**", "${base-path}/invalid/**", "!$test"]
          allow:
            - github.com/proviso/proviso/internal/text
            - github.com/proviso/proviso/internal/wire
            - github.com/proviso/proviso/lang
            - github.com/proviso/proviso/invalid
          deny:
            - {pkg: github.com/proviso/proviso/, desc: it is a layer above}
    revive:
      confidence: 0.8
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
