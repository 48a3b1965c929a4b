import { DataDirection, SetupRecipient, SetupType, USBCDC, createSetupPacket } from 'rp2040js';
import type { Chip } from './chip.js';

/** A computer with the serial port open, one that has stopped reading it, or only power. */
export type UsbMode = 'reading' | 'stalled' | 'absent';

const SET_LINE_CODING = 0x20;
const LINE_CODING_BYTES = 7;
const DATA_BITS_AT = 6;
/** Each endpoint has an IN and an OUT buffer control word. These are past endpoint 0's. */
const FIRST_DATA_CONTROL = 0x88;
const CONTROLS_END = 0x100;

/** The computer at the other end of the cable. */
export class UsbHost {
  private lineCoding: Uint8Array | null = null;
  private connected = false;

  constructor(
    private readonly chip: Chip,
    mode: UsbMode,
    received: (bytes: Uint8Array) => void,
  ) {
    if (mode === 'absent') return;
    const usb = chip.usbCtrl;
    const serial = new USBCDC(usb);
    serial.onSerialData = received;
    serial.onDeviceConnected = (): void => void (this.connected = true);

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

  setBaudRate(baud: number): void {
    if (!this.connected) throw new Error('the firmware has no USB serial port open');
    this.lineCoding = new Uint8Array(LINE_CODING_BYTES);
    new DataView(this.lineCoding.buffer).setUint32(0, baud, true);
    this.lineCoding[DATA_BITS_AT] = 8;
    this.chip.usbCtrl.sendSetupPacket(
      createSetupPacket({
        dataDirection: DataDirection.HostToDevice,
        type: SetupType.Class,
        recipient: SetupRecipient.Interface,
        bRequest: SET_LINE_CODING,
        wValue: 0,
        wIndex: 0,
        wLength: LINE_CODING_BYTES,
      }),
    );
  }
}
