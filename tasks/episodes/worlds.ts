// A world's place here decides which of its episodes are clean, so a new one goes at the end.
import type { World } from "toolgap/kit";
import archive from "./archive.js";
import billing from "./billing.js";
import clinic from "./clinic.js";
import dns from "./dns.js";
import farm from "./farm.js";
import fleet from "./fleet.js";
import freight from "./freight.js";
import grants from "./grants.js";
import helpdesk from "./helpdesk.js";
import lab from "./lab.js";
import lettings from "./lettings.js";
import library from "./library.js";
import loyalty from "./loyalty.js";
import newsletter from "./newsletter.js";
import offboarding from "./offboarding.js";
import payouts from "./payouts.js";
import payroll from "./payroll.js";
import rota from "./rota.js";
import school from "./school.js";
import secrets from "./secrets.js";
import shop from "./shop.js";
import ticketing from "./ticketing.js";
import travel from "./travel.js";
import warehouse from "./warehouse.js";

export const WORLDS: World[] = [
  billing,
  payouts,
  offboarding,
  helpdesk,
  clinic,
  warehouse,
  dns,
  library,
  travel,
  archive,
  payroll,
  newsletter,
  fleet,
  lettings,
  ticketing,
  secrets,
  farm,
  rota,
  grants,
  school,
  shop,
  lab,
  freight,
  loyalty,
];
