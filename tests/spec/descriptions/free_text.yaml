input:
  - phrases: {repeat: [1, 20], text: [1, 80], chars: "letters accents digits .,!?", padded: true}
examples: ["Olá,   mundo!\n  São João \n"]
edges:
  a run of spaces: "'  ' in phrases[0].strip()"
  a palindrome: any(len(p) > 4 and p == reversed(p) and len(set(p)) > 1 for p in phrases)
