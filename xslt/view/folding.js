"use strict";
const UNDECOMPOSED = { "ł": "l", "đ": "d", "ø": "o", "ı": "i", "ς": "σ", "’": "'", "‘": "'", "ʼ": "'" };

/** Text without case and accents, so that "plzen" finds "Plzeň". */
function fold(text) {
  return text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC")
    .replace(/[łđøıς’‘ʼ]/g, (letter) => UNDECOMPOSED[letter]);
}
