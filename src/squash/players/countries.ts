import { nameKey } from './names.ts';

/** ISO's two codes, then the sporting code where that is another. `Intl` has the names. */
const REGIONS = `
  AD:AND AE:ARE:UAE AF:AFG AG:ATG:ANT AI:AIA AL:ALB AM:ARM AO:AGO:ANG AR:ARG AS:ASM:ASA AT:AUT
  AU:AUS AW:ABW:ARU AZ:AZE BA:BIH BB:BRB:BAR BD:BGD:BAN BE:BEL BF:BFA:BUR BG:BGR:BUL BH:BHR:BRN
  BI:BDI BJ:BEN BL:BLM BM:BMU:BER BN:BRN:BRU BO:BOL BQ:BES BR:BRA BS:BHS:BAH BT:BTN:BHU
  BW:BWA:BOT BY:BLR BZ:BLZ:BIZ CA:CAN CD:COD CF:CAF CG:COG:CGO CH:CHE:SUI CI:CIV CK:COK
  CL:CHL:CHI CM:CMR CN:CHN CO:COL CR:CRI:CRC CU:CUB CV:CPV CW:CUW CY:CYP CZ:CZE DE:DEU:GER
  DJ:DJI DK:DNK:DEN DM:DMA DO:DOM DZ:DZA:ALG EC:ECU EE:EST EG:EGY ER:ERI ES:ESP ET:ETH FI:FIN
  FJ:FJI:FIJ FK:FLK FM:FSM FO:FRO FR:FRA GA:GAB GB:GBR GD:GRD:GRN GE:GEO GF:GUF GG:GGY GH:GHA
  GI:GIB GL:GRL GM:GMB:GAM GN:GIN:GUI GP:GLP GQ:GNQ:GEQ GR:GRC:GRE GT:GTM:GUA GU:GUM GW:GNB:GBS
  GY:GUY HK:HKG HN:HND:HON HR:HRV:CRO HT:HTI:HAI HU:HUN ID:IDN:INA IE:IRL IL:ISR IM:IMN IN:IND
  IQ:IRQ IR:IRN:IRI IS:ISL IT:ITA JE:JEY JM:JAM JO:JOR JP:JPN KE:KEN KG:KGZ KH:KHM:CAM KI:KIR
  KM:COM KN:KNA:SKN KP:PRK KR:KOR KW:KWT:KUW KY:CYM:CAY KZ:KAZ LA:LAO LB:LBN LC:LCA LI:LIE
  LK:LKA:SRI LR:LBR LS:LSO:LES LT:LTU LU:LUX LV:LVA:LAT LY:LBY:LBA MA:MAR MC:MCO:MON MD:MDA
  ME:MNE MF:MAF MG:MDG:MAD MH:MHL MK:MKD ML:MLI MM:MMR:MYA MN:MNG:MGL MO:MAC MP:MNP MQ:MTQ
  MR:MRT:MTN MS:MSR MT:MLT MU:MUS:MRI MV:MDV MW:MWI:MAW MX:MEX MY:MYS:MAS MZ:MOZ NA:NAM NC:NCL
  NE:NER:NIG NG:NGA:NGR NI:NIC:NCA NL:NLD:NED NO:NOR NP:NPL:NEP NR:NRU NU:NIU NZ:NZL OM:OMN:OMA
  PA:PAN PE:PER PF:PYF PG:PNG PH:PHL:PHI PK:PAK PL:POL PM:SPM PR:PRI:PUR PS:PSE:PLE PT:PRT:POR
  PW:PLW PY:PRY:PAR QA:QAT RE:REU RO:ROU RS:SRB RU:RUS RW:RWA SA:SAU:KSA SB:SLB:SOL SC:SYC:SEY
  SD:SDN:SUD SE:SWE SG:SGP SH:SHN SI:SVN:SLO SK:SVK SL:SLE SM:SMR SN:SEN SO:SOM SR:SUR SS:SSD
  ST:STP SV:SLV:ESA SX:SXM SY:SYR SZ:SWZ TC:TCA TD:TCD:CHA TG:TGO:TOG TH:THA TJ:TJK TL:TLS
  TM:TKM TN:TUN TO:TON:TGA TR:TUR TT:TTO TV:TUV TW:TWN:TPE TZ:TZA:TAN UA:UKR UG:UGA US:USA
  UY:URY:URU UZ:UZB VA:VAT VC:VCT:VIN VE:VEN VG:VGB:IVB VI:VIR:ISV VN:VNM:VIE VU:VUT:VAN WF:WLF
  WS:WSM:SAM YE:YEM YT:MYT ZA:ZAF:RSA ZM:ZMB:ZAM ZW:ZWE:ZIM`;

/** Teams that ISO lacks or that the sport names its own way, and codes of older results. */
const OWN_NAMES = {
  ...{ ENG: 'England', SCO: 'Scotland', WAL: 'Wales', NIR: 'Northern Ireland' },
  ...{ HKG: 'Hong Kong', MAC: 'Macau', TPE: 'Chinese Taipei' },
  ...{ SIN: 'Singapore', ROM: 'Romania', LIB: 'Lebanon' },
};

const OTHER_NAMES = {
  ...{ UK: 'GBR', 'Great Britain': 'GBR', 'United States of America': 'USA', Holland: 'NED' },
  ...{ Eire: 'IRL', 'Republic of Ireland': 'IRL', 'Macau, China': 'MAC' },
  ...{ 'Czech Republic': 'CZE', Turkey: 'TUR', Korea: 'KOR', 'Hong Kong, China': 'HKG' },
};

/** Codes that newspapers and club sites print, though no body gives them. */
const UNOFFICIAL_CODES = {
  ...{ IRE: 'IRL', EIR: 'IRL', WLS: 'WAL', SCT: 'SCO', GUE: 'GGY', JER: 'JEY', IOM: 'IMN' },
  ...{ HOL: 'NED', NET: 'NED', NTH: 'NED', NETH: 'NED', SWI: 'SUI', SWITZ: 'SUI', SPA: 'ESP' },
  ...{ CZR: 'CZE', JAP: 'JPN', PRC: 'CHN', ROK: 'KOR', HGK: 'HKG', MLY: 'MAS', MSIA: 'MAS' },
  ...{ EGP: 'EGY', SAF: 'RSA', NZE: 'NZL', TRI: 'TTO', BVI: 'IVB' },
};

/** Codes that are as likely to be a name in capitals, as in "Mei Ling TAN". */
const ALSO_NAMES = new Set(
  `AND ANG ANT ASA BAH BAN BAR BEN BOL BOT BRU BUR CAM CHA CHI COK DOM GAB GAM GEO GUI HAI HON JAM
  KAZ KEN KIR LAO LES LIE LUX MAC MAD MAR MAW MON MYA NAM OMA PAN PAR ROM SAM SEN SIN SOL SOM SUR
  TAN TRI TUN VAN VIN`.split(/\s+/),
);

const regionNames = new Intl.DisplayNames('en-GB', { type: 'region' });

const COUNTRIES = REGIONS.trim()
  .split(/\s+/)
  .map((entry) => {
    const [region = '', iso = '', code = iso] = entry.split(':');
    return { region, iso, code, name: regionNames.of(region) ?? code };
  });

const NAMES = new Map([
  ...COUNTRIES.map(({ code, name }) => [code, name] as const),
  ...Object.entries(OWN_NAMES),
]);

const spellingKey = (text: string): string => nameKey(text.replace('&', 'and'));

/** Later entries win: BRN is Bahrain in sport, though Brunei to ISO. */
const CODES = new Map(
  [
    ...Object.entries(OWN_NAMES).map(([code, name]) => [name, code]),
    ...Object.entries({ ...OTHER_NAMES, ...UNOFFICIAL_CODES }),
    ...COUNTRIES.flatMap(({ code, region, iso, name }) =>
      [region, iso, name].map((spelling) => [spelling, code]),
    ),
    ...[...NAMES.keys()].map((code) => [code, code]),
  ].map(([spelling = '', code]) => [spellingKey(spelling), code]),
);

/** The sporting code for a code of any kind or a name. Three letters that are not listed are kept. */
export function readCountry(text: string): string | null {
  return CODES.get(spellingKey(text)) ?? (/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : null);
}

/** Whether a word beside a name is a country even without brackets. */
export function isBareCountry(word: string): boolean {
  return (NAMES.has(word) || Object.hasOwn(UNOFFICIAL_CODES, word)) && !ALSO_NAMES.has(word);
}

/** A code that is not listed, or a name typed in full, shows as it is. */
export function countryName(code: string): string {
  return NAMES.get(/^[A-Z]{3}$/.test(code) ? (readCountry(code) ?? code) : code) ?? code;
}

/** The home nations have ISO 3166-2's codes; the rest of `OWN_NAMES` are older sporting ones. */
const REGION_CODES = new Map([
  ...COUNTRIES.map(({ code, region }) => [code, region] as const),
  ...Object.entries({ ENG: 'GB-ENG', SCO: 'GB-SCT', WAL: 'GB-WLS', NIR: 'GB-NIR' }),
  ...Object.entries({ SIN: 'SG', ROM: 'RO', LIB: 'LB' }),
]);

/** ISO's code for a country however it was typed, such as EG or GB-ENG; null if it has none. */
export function regionOf(country: string): string | null {
  return REGION_CODES.get(readCountry(country) ?? '') ?? null;
}

/** SIN is SGP, and one who plays for England also plays for Great Britain. */
export function isSameCountry(one: string, other: string): boolean {
  const [a, b] = [regionOf(one) ?? one, regionOf(other) ?? other];
  return a === b || a.startsWith(`${b}-`) || b.startsWith(`${a}-`);
}
