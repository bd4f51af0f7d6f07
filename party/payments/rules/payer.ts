export interface Payer {
  email: string;
  /** Eleven digits. */
  cpf?: string;
}

/** The address as a gateway takes it, or nothing if it cannot be one. */
export function readEmail(text = ''): string | undefined {
  const email = text.trim().toLowerCase();
  const isShaped = email.length <= 254 && /^[\w.%+'-]+@([a-z0-9-]+\.)+[a-z]{2,}$/.test(email);
  return isShaped ? email : undefined;
}

/** The digits of a CPF typed with or without punctuation, or nothing if they do not check. */
export function readCpf(text = ''): string | undefined {
  const cpf = text.replace(/[\s.-]/g, '');
  // One digit repeated passes the arithmetic, but is never issued.
  if (!/^\d{11}$/.test(cpf) || /^(\d)\1+$/.test(cpf)) return undefined;
  const digits = Array.from(cpf, Number);
  const checks = (place: number): boolean => {
    const sum = digits.slice(0, place).reduce((all, digit, i) => all + digit * (place + 1 - i), 0);
    return ((sum * 10) % 11) % 10 === digits[place];
  };
  return checks(9) && checks(10) ? cpf : undefined;
}
