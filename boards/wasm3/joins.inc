// Runs of steps that one routine does, which saves three cycles and a word for each step but the first.
// `make joins` writes this list. Only a run's last step may be one after which the next does not run.
  join add_AI, load_32_A, put_AI, put_AI
  join add_AI, load_32_A, put_AI, return_
  join add_AI, put_AI, ctz_S
  join add_AI, put_AI, div_u_SI, shl_SA
  join add_AI, put_AI, load_32_A, put_AI
  join add_AI, put_AI, put_AI, load_32_I
  join add_AI, put_AI, put_II, call_II
  join add_AI, put_AI, rem_u_SI, add_AI
  join add_AI, put_AI, store_16_AS, add_AI
  join add_AI, store_32_AI, add_SI
  join add_AS, load_32_A, or_AS, put_AI
  join add_AS, load_32_A, put_AI
  join add_AS, put_AI, jump_I
  join add_AS, put_AI, put_AI
  join add_AS, put_AI, sar_SI, add_AS
  join add_AS, put_AI, sar_SS
  join add_AS, put_AI, sub_SS, put_AI
  join add_AS, store_32_AI
  join add_SI, and_AS, put_AI, jump_I
  join add_SI, if_gt_ASI, is_lo_SI
  join add_SI, load_32_A, if_le_ASI
  join add_SI, load_32_A, store_32_AS
  join add_SI, load_u8_A
  join add_SI, put_AI, add_AS
  join add_SI, put_AI, if_ne_AI
  join add_SI, put_AI, if_ne_ASI, jump_I
  join add_SI, put_AI, jump_I
  join add_SI, put_AI, load_32_A, if_ne_ASI
  join add_SI, put_AI, put_AI
  join add_SI, put_AI, shl_SI, copy_SSA
  join add_SS, load_u8_A, if_ne_AII
  join add_SS, put_AI, load_u8_A
  join add_SS, put_AI, put_AI
  join and_AI, if_eq_AI, load_32_I, sar_AS
  join and_AI, put_AI, and_SI
  join and_AS, if_eq_AI
  join and_AS, put_AI, add_SI, is_ne_AS
  join and_AS, put_AI, if_eq_AI
  join and_AS, put_AI, jump_I
  join and_SI, if_eq_AI, sar_SI
  join and_SI, select_IIA
  join and_SI, shl_AI, add_AS, put_AI
  join and_SS, add_AS, load_u8_A
  join clear_II, and_SI, put_AI, put_AI
  join clear_II, call_II
  join clear_II, load_32_I, if_eq_AI
  join clear_II, load_32_I, if_ge_AII
  join clear_II, load_32_I, if_le_AII
  join clear_II, load_32_I, load_32_AI, select_IIA
  join clear_II, load_32_I, put_AI
  join clear_II, load_32_SI, if_eq_AI
  join clear_II, put_II
  join copy_SIA, add_SI, put_AI
  join ctz_A, put_AI
  join ctz_S, put_AI
  join div_u_SI, put_AI, jump_I
  join if_eq_SI, if_le_SI, load_32_SI, sub_SA
  join if_eq_SII, shl_SI, add_AS
  join if_eq_SSI, and_SS, add_AS, load_u8_A
  join if_ge_SII, add_SI, put_AI
  join if_ge_SII, add_SS, put_AI, load_u8_A
  join if_ge_SII, shl_SI, put_AI
  join if_ge_SSI, add_SI, load_u8_A
  join if_le_SI, add_SS, load_u8_A
  join if_ne_SI, return_
  join is_eq_SI, put_AI
  join is_eq_SI, select_IIA
  join is_ge_SI, select_ISA, put_AI, return_
  join is_gt_AS, put_AI, jump_I
  join is_gt_SI, select_SIA, div_s_AI
  join is_gt_SS, put_AI, is_hs_SI
  join is_gt_SS, select_SSA
  join is_hi_AS, select_IIA
  join is_hi_SS, select_SSA, put_AI, put_AI
  join is_hi_SS, select_SSA, put_AI, return_
  join is_hs_SI, select_ISA, add_AI, load_u8_A
  join is_lo_SS, select_SSA, put_AI
  join is_ne_AI, add_AS, put_AI, jump_I
  join load_32_A, put_AI, load_32_S, if_ne_ASI
  join load_32_A, store_32_AS, add_SI, put_AI
  join load_32_AI, put_AI
  join load_32_AI, select_IIA
  join load_32_I, if_eq_AI
  join load_32_I, if_le_AII
  join load_32_I, if_le_ASI
  join load_32_I, if_ne_AI
  join load_32_I, if_ne_AII
  join load_32_I, is_eq_AI
  join load_32_I, put_AI, jump_I
  join load_32_I, put_AI, load_32_I
  join load_32_I, put_AI, put_AI
  join load_32_I, put_AI, shl_IS
  join load_32_I, store_32_AI, return_
  join load_32_I, xor_AI
  join load_32_S, put_AI, ctz_A, put_AI
  join load_32_S, put_AI, load_u8_SI, add_AS
  join load_32_SI, and_AI, if_eq_AI
  join load_32_SI, if_eq_AI, put_II, jump_I
  join load_32_SI, if_ne_AI
  join load_32_SI, if_ne_AII
  join load_32_SI, load_32_AI, put_AI, if_eq_AI
  join load_32_SI, put_AI, add_AI
  join load_32_SI, put_AI, jump_I
  join load_32_SI, put_AI, load_32_SI, if_ne_ASI
  join load_32_SI, put_AI, load_32_SI, is_eq_AS
  join load_32_SI, put_AI, load_32_SI, load_32_AI
  join load_32_SI, sub_SA
  join load_u8_A, shl_IA
  join load_u8_S, if_eq_AI
  join load_u8_S, put_AI, is_ne_AI
  join load_u8_S, shl_AI, add_AI
  join load_u8_SI, add_AS, sar_SA
  join mul_AI, add_AS, put_AI
  join mul_AS, add_AS, put_AI, or_SS
  join mul_SI, add_AS, add_AS
  join or_AS, if_eq_AI
  join or_AS, or_AS
  join or_AS, put_AI, and_SI
  join or_AS, store_32_AI, return_
  join put_AI, and_SI, select_IIA
  join put_AI, and_SI, select_ISA
  join put_AI, call_II
  join put_AI, clz_A
  join put_AI, if_eq_AI
  join put_AI, jump_I
  join put_AI, load_32_I
  join put_AI, load_32_SI, if_ne_ASI
  join put_AI, load_32_SI, put_AI, load_32_SI
  join put_AI, load_u8_SI, add_AS, put_AI
  join put_AI, load_u8_SI, mul_AI, add_AS
  join put_AI, load_u8_SI, shl_IA, or_AS
  join put_AI, put_AI, add_SS, load_32_A
  join put_AI, put_AI, is_lo_SS, select_SSA
  join put_AI, put_AI, load_32_I, rem_s_AS
  join put_AI, put_AI, load_32_SI
  join put_AI, put_AI, load_u16_SI
  join put_AI, put_SI, call_II
  join put_AI, put_SI, if_eq_SI
  join put_AI, put_SI, put_SI, call_II
  join put_AI, return_
  join put_II, call_II
  join put_II, if_eq_SI
  join put_II, if_ne_SI
  join put_II, jump_I
  join put_II, put_AI, call_II
  join put_II, put_II, call_II
  join put_II, put_SI, call_II
  join put_II, return_
  join put_SI, add_SI, put_AI
  join put_SI, call_II
  join put_SI, if_eq_AI
  join put_SI, if_eq_SI, add_SI, load_u8_A
  join put_SI, if_eq_SI, and_SI, if_eq_AI
  join put_SI, if_eq_SI, load_32_I, put_AI
  join put_SI, if_eq_SI, load_32_S
  join put_SI, if_eq_SI, put_SI, call_II
  join put_SI, if_ne_SII
  join put_SI, jump_I
  join put_SI, load_32_I, if_ne_AII, load_32_I
  join put_SI, load_32_I, is_gt_AI
  join put_SI, load_32_SI, if_eq_AI
  join put_SI, put_AI, call_II
  join put_SI, put_AI, put_SI, call_II
  join put_SI, put_II, call_II
  join put_SI, put_SI, call_II
  join put_SI, put_SI, if_eq_AI
  join put_SI, put_SI, put_SI, call_II
  join put_SI, put_SI, return_
  join put_SI, return_
  join sar_SI, put_AI
  join save_, call_II
  join select_AIS, if_eq_AI, if_eq_SSI, load_32_S
  join select_AIS, if_eq_AI, if_ne_SII
  join select_AIS, if_ne_AI
  join select_SIA, if_eq_AI
  join select_SSS, put_AI
  join shl_AI, add_AI, load_32_A, put_AI
  join shl_AI, add_AI, put_AI
  join shl_AI, add_AS, load_32_A, put_AI
  join shl_AI, add_AS, put_AI, put_AI
  join shl_AS, or_AS
  join shl_IA, or_AS, store_16_ASI, jump_I
  join shl_SI, add_AI, load_32_AI, put_AI
  join shl_SI, add_AI, put_AI, shl_SI
  join shl_SI, add_AI, store_32_SA
  join shl_SI, add_AS, load_32_A, put_AI
  join shl_SI, add_AS, put_AI, load_32_S
  join shl_SI, add_AS, put_AI, put_AI
  join shl_SI, add_AS, store_32_SA, store_32_SS
  join shl_SI, copy_SSA
  join shl_SI, put_AI
  join store_16_SS, add_SS, put_AI
  join store_32_AS, add_SI, put_AI, jump_I
  join store_32_ASI, jump_I
  join store_32_ASI, load_32_SI, and_AS, add_AS
  join store_32_ASI, load_32_SI, put_AI, load_32_SI
  join store_32_ASI, return_
  join store_32_II, store_32_II
  join store_32_ISI, store_32_ISI
  join store_32_SSI, store_32_SSI
  join store_8_SA, return_
  join sub_IS, put_AI, xor_SI
  join sub_SA, put_AI, jump_I
  join sub_SA, put_AI, load_32_I, if_eq_AI
  join xor_AS, mul_AI, put_AI, shr_AI
  join xor_SS, popcnt_A
