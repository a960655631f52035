import sharp from 'sharp';

const drawn = async (shapes: string): Promise<Blob> => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="900">${shapes}</svg>`;
  return new Blob([new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer())]);
};

/** A court from behind its back wall, with the flight of a drive. */
export const drawCourt = (): Promise<Blob> =>
  drawn(`
    <rect width="1600" height="900" fill="#0c2a4d"/>
    <path d="M430 0h740v560H430z" fill="#14467e"/>
    <path d="M430 560h740l430 260v80H0v-80z" fill="#e2bd85"/>
    <path d="M430 510h740v50H430z" fill="#0a2240"/>
    <g fill="none" stroke-width="9" stroke-linejoin="round">
      <path d="M0 250 430 90h740l430 160M430 380h740M430 510h740" stroke="#f4f1ea"/>
      <path d="M182 710h1236M800 710v190M490 710l-62 100H17M1110 710l62 100h411" stroke="#c8402f"/>
      <path d="M1230 690Q1130 330 1020 290 640 250 350 560" stroke="#ffd23f" stroke-dasharray="2 24" stroke-linecap="round"/>
    </g>
    <circle cx="330" cy="585" r="34" fill="#111" stroke="#f4f1ea" stroke-width="3"/>
    <circle cx="320" cy="576" r="5" fill="#ffd23f"/><circle cx="336" cy="572" r="5" fill="#ffd23f"/>`);

/** A racket about to meet the ball. */
export const drawRacket = (): Promise<Blob> =>
  drawn(`
    <defs>
      <pattern id="strings" width="30" height="30" patternUnits="userSpaceOnUse">
        <path d="M15 0v30M0 15h30" stroke="#f4f1ea" stroke-width="3"/>
      </pattern>
    </defs>
    <rect width="1600" height="900" fill="#1e6fd0"/>
    <path d="M0 900 1600 520v380z" fill="#14467e"/>
    <path d="M0 900 1600 520M0 250 1600 60" stroke="#ffd23f" stroke-width="10"/>
    <g transform="translate(780 380) rotate(52)" stroke="#0c1a2e" stroke-linecap="round">
      <path d="M0 340C-60 220-190 90-190-70c0-140 85-220 190-220s190 80 190 220C190 90 60 220 0 340z" fill="url(#strings)" stroke-width="26" stroke-linejoin="round"/>
      <path d="M0 340v260" stroke-width="32"/>
      <path d="M0 600v260" stroke="#f4f1ea" stroke-width="54"/>
    </g>
    <path d="M1290 330l230-50M1300 380l160-35" stroke="#f4f1ea" stroke-width="8" stroke-linecap="round"/>
    <circle cx="1200" cy="375" r="58" fill="#111"/>
    <circle cx="1182" cy="358" r="8" fill="#ffd23f"/><circle cx="1210" cy="350" r="8" fill="#ffd23f"/>`);
