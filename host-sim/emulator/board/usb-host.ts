import { DataDirection, SetupRecipient, SetupType, USBCDC, createSetupPacket } from 'rp2040js';
import type { Chip } from '../chip/chip.js';

/** A computer with the serial port open, one that has stopped reading it, or only power. */
export type UsbMode = 'reading' | 'stalled' | 'absent';

const SET_LINE_CODING = 0x20;
const SET_LINE_STATE = 0x22;
const DTR_AND_RTS = 3;
const LINE_CODING_BYTES = 7;
const DATA_BITS_AT = 6;
/** Each endpoint has an IN and an OUT buffer control word. These are past endpoint 0's. */
const FIRST_DATA_CONTROL = 0x88;
const CONTROLS_END = 0x100;

/** The computer at the other end of the cable. */
export class UsbHost {
  private lineCoding: Uint8Array | null = null;
  private port: USBCDC | null = null;

  constructor(chip: Chip, mode: UsbMode, received: (bytes: Uint8Array) => void) {
    if (mode === 'absent') return;
    const usb = chip.usbCtrl;
    const serial = new USBCDC(usb);
    serial.onSerialData = received;
    serial.onDeviceConnected = (): void => void (this.port = serial);

    const offerData = usb.onEndpointRead;
    usb.onEndpointRead = (endpoint, size): void => {
      if (endpoint !== 0 || !this.lineCoding) return offerData?.(endpoint, size);
      usb.endpointReadDone(0, this.lineCoding);
      this.lineCoding = null;
    };

    if (mode === 'stalled') {
      const takeBuffer = usb.DPRAMUpdated.bind(usb);
      usb.DPRAMUpdated = (offset, value): void => {
        const isDataIn = offset >= FIRST_DATA_CONTROL && offset < CONTROLS_END && offset % 8 === 0;
        if (!isDataIn) takeBuffer(offset, value);
      };
    }
  }

  /** Whether the firmware has brought its serial port up since the last reset. */
  get isConnected(): boolean {
    return this.port !== null;
  }

  /** Bytes from `write` that the firmware has yet to take. */
  get unsentBytes(): number {
    return this.connectedPort().txFIFO.itemCount;
  }

  write(bytes: Uint8Array): void {
    for (const byte of bytes) this.connectedPort().sendSerialByte(byte);
  }

  /** The port starts open. */
  setOpen(isOpen: boolean): void {
    this.request(SET_LINE_STATE, isOpen ? DTR_AND_RTS : 0, 0);
  }

  setBaudRate(baud: number): void {
    this.lineCoding = new Uint8Array(LINE_CODING_BYTES);
    new DataView(this.lineCoding.buffer).setUint32(0, baud, true);
    this.lineCoding[DATA_BITS_AT] = 8;
    this.request(SET_LINE_CODING, 0, LINE_CODING_BYTES);
  }

  private connectedPort(): USBCDC {
    if (!this.port) throw new Error('the firmware has no USB serial port open');
    return this.port;
  }

  private request(bRequest: number, wValue: number, wLength: number): void {
    this.connectedPort().usb.sendSetupPacket(
      createSetupPacket({
        dataDirection: DataDirection.HostToDevice,
        type: SetupType.Class,
        recipient: SetupRecipient.Interface,
        bRequest,
        wValue,
        wIndex: 0,
        wLength,
      }),
    );
  }
}
