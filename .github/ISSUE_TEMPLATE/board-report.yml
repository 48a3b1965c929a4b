name: Report from a board
description: It works, or it does not. Nobody has run Picomino on a real board yet, so both are news.
body:
  - type: input
    id: hardware
    attributes:
      label: Your board and display
      placeholder: Pico 2 W under a Waveshare Pico-LCD-1.3
    validations:
      required: true
  - type: textarea
    id: seen
    attributes:
      label: What you saw
      description: A photo of the panel helps. If it stays dark, say what the self-test shows (hold any button as you plug it in).
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: What `picomino doctor` prints
      description: Plug the Pico in, play for a moment if you can, run `picomino doctor`, and paste all of it, even if it finds no Pico.
      render: text
    validations:
      required: true
  - type: textarea
    id: header
    attributes:
      label: Your board's header, if you wrote or changed one
      render: c
