// Runs of steps that one routine does, which saves three cycles and a word for each step but the first.
// `make joins` writes this list. Only a run's last step may be one after which the next does not run.
  join add_AI, load_32_A, put_AI, put_AI
  join add_AI, load_u8_A
  join add_AI, put_AI, load_32_A, put_AI
  join add_AI, put_AI, put_AI
  join add_AI, put_AI, return_
  join add_AI, put_AI, store_16_AS
  join add_AI, store_32_ASI
  join add_AS, load_32_A, put_AI
  join add_AS, load_u8_A
  join add_AS, put_AI, call_II
  join add_AS, put_AI, sar_SI, add_AS
  join add_AS, put_AI, sub_SS, put_AI
  join add_AS, store_32_AI
  join add_AS, store_32_ASI, load_32_SI
  join add_AS, store_8_SA, add_SI
  join add_SI, and_AS, put_AI, jump_I
  join add_SI, if_gt_ASI, if_hs_SII
  join add_SI, load_32_A, store_32_AS
  join add_SI, load_32_AI, and_AI, if_eq_AI
  join add_SI, load_32_AI, load_32_AI
  join add_SI, load_32_AI, put_AI, if_eq_AI
  join add_SI, load_u8_A, put_AI
  join add_SI, put_AI, add_AI, put_AI
  join add_SI, put_AI, add_SI, store_16_AS
  join add_SI, put_AI, call_II
  join add_SI, put_AI, if_ne_AI
  join add_SI, put_AI, if_ne_ASI
  join add_SI, put_AI, jump_I
  join add_SI, put_AI, load_32_A, if_ne_ASI
  join add_SI, put_AI, load_32_AI, put_AI
  join add_SI, put_AI, load_u8_A
  join add_SI, put_AI, put_AI, load_32_S
  join add_SI, put_AI, shl_SI, add_AS
  join add_SI, put_AI, shl_SI, copy_SSA
  join add_SI, store_8_SA, return_
  join add_SS, put_AI, load_u8_A
  join and_AI, if_eq_AI
  join and_AI, if_ne_AI
  join and_AI, is_ne_AI
  join and_AI, put_AI, and_SI
  join and_AS, if_eq_AI
  join and_AS, put_AI, add_SI, is_ne_AS
  join and_AS, put_AI, and_SS
  join and_AS, put_AI, if_eq_AI
  join and_AS, put_AI, jump_I
  join and_SI, add_AI, put_AI, return_
  join and_SI, if_eq_AI, sar_SI
  join and_SI, put_AI, put_AI
  join and_SI, select_IIA
  join clear_II, call_II
  join clear_II, load_32_I, if_eq_AI
  join clear_II, load_32_I, if_ge_AII
  join clear_II, load_32_I, if_le_AII
  join clear_II, load_32_I, put_AI
  join clear_II, load_32_S, if_ne_AII
  join clear_II, load_32_SI, and_AI, if_eq_AI
  join clear_II, put_SI, call_II
  join copy_SIA, add_SI, put_AI
  join ctz_A, put_AI
  join ctz_S, put_AI
  join div_u_SI, put_AI, jump_I
  join if_eq_SI, put_II, jump_I
  join if_eq_SII, shl_SI, add_AS
  join if_eq_SSI, and_SS, add_AS, load_u8_A
  join if_ge_SII, add_SS, put_AI, load_u8_A
  join if_ge_SII, shl_SI, put_AI
  join if_ge_SSI, add_SI, load_u8_A, put_AI
  join if_le_ASI, shl_SI, add_AS
  join if_le_SI, load_32_SI, is_ge_AS
  join if_le_SI, load_32_SI, sub_SA
  join if_ne_SI, add_SI, put_AI, jump_I
  join if_ne_SI, return_
  join is_eq_AI, put_AI, if_eq_SI
  join is_eq_SI, put_AI, return_
  join is_ge_SI, select_ISA
  join is_gt_AS, put_AI, jump_I
  join is_gt_SI, select_SIA, div_s_AI
  join is_hi_SS, select_SSA, put_AI
  join is_hs_SI, select_ISA, add_AI, load_u8_A
  join is_lo_SS, select_SSA
  join is_lt_SS, select_SSA, put_AI
  join is_ne_AI, add_AS, put_AI, jump_I
  join is_ne_SI, put_AI
  join is_ne_SS, select_AIS, if_eq_AI, if_eq_SSI
  join load_32_A, or_AS, put_AI
  join load_32_A, put_AI, load_32_S, if_ne_ASI
  join load_32_A, sar_AS
  join load_32_A, store_32_AS, add_SI, put_AI
  join load_32_AI, put_AI
  join load_32_I, if_eq_AI, load_32_I, if_ne_AII
  join load_32_I, if_le_AII
  join load_32_I, if_ne_AI
  join load_32_I, if_ne_AII
  join load_32_I, or_AS, store_32_AI, return_
  join load_32_I, put_AI, add_AI, store_32_AI
  join load_32_I, put_AI, call_II
  join load_32_I, put_AI, if_eq_AI
  join load_32_I, put_AI, jump_I
  join load_32_I, put_AI, load_32_I
  join load_32_I, select_IIA
  join load_32_I, store_32_AI
  join load_32_I, xor_AI
  join load_32_S, and_AS, put_AI
  join load_32_S, if_eq_AI
  join load_32_S, if_ne_AII
  join load_32_S, if_ne_ASI
  join load_32_S, is_eq_AI, put_AI, if_eq_SI
  join load_32_S, put_AI, ctz_A, put_AI
  join load_32_S, put_AI, load_32_SI, and_AS
  join load_32_SI, and_AI, if_eq_AI
  join load_32_SI, and_AS
  join load_32_SI, if_eq_AI, put_II, jump_I
  join load_32_SI, if_ne_AI
  join load_32_SI, put_AI, if_eq_SI
  join load_32_SI, put_AI, jump_I
  join load_32_SI, put_AI, load_32_SI, is_eq_AS
  join load_32_SI, put_AI, load_32_SI, sub_IA
  join load_32_SI, put_AI, return_
  join load_u8_S, put_AI, is_ne_AI
  join load_u8_S, shl_AI, add_AI
  join load_u8_SI, add_AS, sar_SA
  join mul_AI, add_AS, put_AI, sar_SS
  join mul_AS, add_AS, put_AI
  join mul_SI, add_AS
  join or_AI, store_32_AS
  join or_AS, if_eq_AI
  join or_AS, put_AI, and_SI
  join or_AS, store_32_AI, return_
  join or_AS, store_32_AS
  join or_SS, put_AI, put_SI, put_SI
  join put_AI, and_SI, select_ISA
  join put_AI, call_II
  join put_AI, if_eq_AI
  join put_AI, is_ge_SI, select_ISA
  join put_AI, is_lo_SS, select_SSA
  join put_AI, jump_I
  join put_AI, load_32_I, put_AI
  join put_AI, load_32_SI, if_ne_ASI
  join put_AI, load_32_SI, put_AI
  join put_AI, load_u8_SI, add_AS, put_AI
  join put_AI, load_u8_SI, mul_AI, add_AS
  join put_AI, mul_SI, add_AS
  join put_AI, put_AI, add_SS
  join put_AI, put_AI, is_lo_SS, select_SSA
  join put_AI, put_AI, load_32_SI
  join put_AI, put_AI, load_u16_S
  join put_AI, put_SI, call_II
  join put_AI, return_
  join put_AI, shl_IS
  join put_II, call_II
  join put_II, if_eq_SI
  join put_II, if_ne_SI
  join put_II, jump_I
  join put_II, put_AI, call_II
  join put_II, put_SI, call_II
  join put_II, return_
  join put_SI, add_SI, put_AI
  join put_SI, call_II
  join put_SI, if_eq_AI
  join put_SI, if_eq_SI, add_SI, load_u8_A
  join put_SI, if_eq_SI, and_SI, if_eq_AI
  join put_SI, if_eq_SI, load_32_I, put_AI
  join put_SI, if_eq_SI, load_32_S
  join put_SI, if_le_SI, load_32_SI, sub_SA
  join put_SI, if_ne_SII
  join put_SI, load_32_I
  join put_SI, load_32_S, if_ne_AII
  join put_SI, load_32_SI, if_eq_AI
  join put_SI, put_AI, call_II
  join put_SI, put_II, call_II
  join put_SI, put_SI, call_II
  join put_SI, put_SI, if_eq_SI
  join put_SI, put_SI, put_SI, call_II
  join put_SI, put_SI, return_
  join put_SI, return_
  join sar_SI, put_AI
  join save_, call_II
  join select_AIS, if_eq_AI
  join select_AIS, if_ne_AI
  join select_SIA, if_eq_AI
  join select_SSA, put_AI, return_
  join shl_AI, add_AI, load_32_A, put_AI
  join shl_AI, add_AS, load_32_A, put_AI
  join shl_AI, add_AS, put_AI, put_AI
  join shl_IA, or_AS, put_AI
  join shl_IA, or_AS, store_16_AS, jump_I
  join shl_IS, add_AI, put_AI, div_u_SI
  join shl_SA, put_AI, call_II
  join shl_SI, add_AI, put_AI, return_
  join shl_SI, add_AI, put_AI, shl_SI
  join shl_SI, add_AI, store_32_SA
  join shl_SI, add_AS, load_32_A, put_AI
  join shl_SI, add_AS, put_AI
  join shl_SI, add_AS, store_32_SA, store_32_SS
  join store_16_AS, jump_I
  join store_16_SS, add_SS, put_AI
  join store_32_ASI, load_32_SI
  join store_32_ASI, return_
  join store_32_II, store_32_II
  join store_32_ISI, store_32_ISI
  join store_32_SSI, store_32_ISI
  join store_32_SSI, store_32_SSI
  join sub_IS, put_AI, xor_SI
  join sub_SA, put_AI, jump_I
  join sub_SA, store_32_ASI
  join xor_AS, mul_AI, put_AI, shr_AI
  join xor_SS, popcnt_A
