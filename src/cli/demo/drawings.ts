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
