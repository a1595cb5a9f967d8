/** @type {(text: string, ids: string[]) => Promise<Blob>} */
export const pack = async (text, _ids) => new Blob([text]);
/** @param {Blob} parcel */
export const unpack = (parcel) => parcel.text();
