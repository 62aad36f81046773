# A company's own rule, for --rules. The figures are invented to show the form.
edition: {en: "Example fleet manual, issue 3.", zh: 示例船队手册第 3 版。}
source: An example, not a real rule.

facts:
  - {name: ice_class, kind: flag, about: ship, en: ice class, zh: 具有冰级}

assumptions:
  no-ice-class: {that: {ice_class: no}, en: She has no ice class., zh: 该船无冰级。}

topics:
  - id: spare-mooring-lines
    en: Spare mooring lines
    zh: 备用系缆
    cite: [Fleet manual 7.2]
    asked_by: [mooring_line]
    assume: [no-ice-class]
    takes: {count: [fitted]}
    at_least: fitted
    rules:
      - {when: {length: "<150", ice_class: no}, value: 2, en: At least 2 spare mooring lines under 150 m., zh: 船长小于 150 m 时至少 2 根备用系缆。}
      - {when: {length: ">=150", ice_class: no}, value: 4, en: At least 4 spare mooring lines from 150 m., zh: 船长 150 m 及以上时至少 4 根备用系缆。}
      - {when: {ice_class: yes}, value: 6, en: At least 6 spare mooring lines on a ship with an ice class., zh: 具有冰级的船舶至少 6 根备用系缆。}
    examples:
      - length=149.9/150 -> 2 / 4
      - ice_class=yes -> 6
