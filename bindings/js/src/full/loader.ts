import { Loader } from "../library.js";

export const loader = new Loader("hitstop/full");
